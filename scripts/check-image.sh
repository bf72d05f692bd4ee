#!/usr/bin/env bash
# Builds the Dockerfile, runs the image with its own user and command on a read-only root, and asks
# it about a hand. ENGINE is docker, podman, or buildah, which needs no daemon and no registry.
source "$(dirname "$0")/common.sh"

if [[ ${ENGINE:-} ]]; then
    engine=$ENGINE
elif ((EUID == 0)) && [[ ! -S /var/run/docker.sock && -z ${DOCKER_HOST:-} ]]; then
    engine=buildah
else
    engine=docker
fi

# Each of these two defines build, start, inside (runs a command in the container), health_check
# and stop (sends SIGTERM, and fails unless the exit status is 0).
if [[ $engine == buildah ]]; then
    source scripts/with-buildah.sh
else
    source scripts/with-engine.sh
fi

build
start
await health_check
inside python - <scripts/probe_image.py || fail "the running image is not as it should be"
stop || fail "the server did not stop cleanly on SIGTERM"
echo "the image builds, answers and stops"
