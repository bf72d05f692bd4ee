# The steps of check-image.sh under $engine, which is docker or podman.
have "$engine" || fail "$engine is not on PATH; install it, or set ENGINE to podman or buildah"

image=localhost/mronion:check
container=mronion-check-$$
trap '"$engine" rm --force "$container" >/dev/null 2>&1 || true; clean_up' EXIT

build() {
    # Podman's own format has no place for a health check.
    BUILDAH_FORMAT=docker "$engine" build --tag "$image" ${BASE_IMAGE:+--build-arg BASE_IMAGE} .
}

start() {
    "$engine" run --detach --name "$container" --network none --read-only --tmpfs /tmp \
        --cap-drop ALL --security-opt no-new-privileges "$image" >/dev/null
    "$engine" logs --follow "$container" >"$work/server.log" 2>&1 &
}

inside() {
    "$engine" exec --interactive "$container" "$@"
}

health_check() {
    if [[ $engine == podman ]]; then
        podman healthcheck run "$container" # it runs them unasked only under systemd
    else
        [[ $(docker inspect --format '{{.State.Health.Status}}' "$container") == healthy ]]
    fi
}

stop() {
    "$engine" kill --signal TERM "$container" >/dev/null
    [[ $("$engine" wait "$container") == 0 ]]
}
