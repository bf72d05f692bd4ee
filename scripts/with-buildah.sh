# The steps of check-image.sh on a machine with no container engine and no registry.
((EUID == 0)) && have apt-get || fail "ENGINE=buildah needs root on Debian; try ENGINE=docker"
if ! have buildah mmdebstrap ip mount pgrep python3; then
    apt-get update -qq
    DEBIAN_FRONTEND=noninteractive apt-get install -qq --no-install-recommends \
        buildah mmdebstrap iproute2 mount procps python3 >"$work/apt.log" 2>&1 ||
        fail "buildah did not install"
fi

export BUILDAH_ISOLATION=chroot BUILDAH_FORMAT=docker

buildah() {
    command buildah --storage-driver vfs --root "$work/storage" --runroot "$work/run" "$@"
}

# Prints a list from the built image's configuration, an item to a line.
configured() {
    buildah inspect --type image mronion |
        python3 -c "import json, sys; config = json.load(sys.stdin)['Docker']['config']
print(*$1, sep='\n')"
}

build() {
    local archive base trust=()
    archive=$(scripts/make-base-image.sh)
    base=$(buildah from scratch)
    buildah add --quiet "$base" "$archive" /
    buildah config --env PATH=/usr/local/sbin:/usr/local/bin:/usr/sbin:/usr/bin:/sbin:/bin "$base"

    # The build trusts whatever signs this machine's package index. The mount leaves no trace.
    local certificates=${PIP_CERT:-${SSL_CERT_FILE:-}} bundle=/etc/ssl/certs/ca-certificates.crt
    if [[ $certificates ]]; then
        buildah config --env "PIP_CERT=$bundle" --env "SSL_CERT_FILE=$bundle" "$base"
        trust=(--volume "$certificates:$bundle:ro")
    fi
    buildah commit --quiet --rm "$base" base >/dev/null

    buildah build --pull-never --build-arg BASE_IMAGE=localhost/base "${trust[@]}" --tag mronion . \
        </dev/null >"$work/build.log" 2>&1 || fail "the image did not build"
    root=$(buildah mount "$(buildah from --pull-never mronion)")
    mapfile -t environment < <(configured "config['Env']")
    mapfile -t health_command < <(configured "config['Healthcheck']['Test'][1:]")
    as_configured=(
        env -i "${environment[@]}"
        "$(command -v chroot)" --userspec "$(configured "[config['User']]")" "$root"
    )
}

# buildah cannot run an image on a read-only root, so this does what an engine would. The container
# has a network of its own, so its port is always free, and its command is process 1.
start() {
    local command
    mapfile -t command < <(configured "config['Entrypoint'] + config['Cmd']")
    unshare --mount --net --pid --kill-child bash -ec '
        ip link set lo up
        mount --bind -o ro "$0" "$0"
        mount -t proc proc "$0/proc"
        mount --rbind /dev "$0/dev"
        mount -t tmpfs tmpfs "$0/dev/shm"
        mount -t tmpfs tmpfs "$0/tmp"
        exec "$@"' "$root" "${as_configured[@]}" "${command[@]}" >"$work/server.log" 2>&1 &
    container=$!
    await has_started
}

has_started() {
    server=$(pgrep --parent "$container") && [[ /proc/$server/root -ef $root ]]
}

inside() {
    nsenter --target "$server" --mount --net --pid "${as_configured[@]}" "$@"
}

health_check() {
    inside "${health_command[@]}"
}

stop() {
    kill -TERM "$server" && wait "$container"
}
