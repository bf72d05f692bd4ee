#!/usr/bin/env bash
# Prints the path of a tar archive of Debian with Python, which stands in for the Dockerfile's base
# image where no container registry is at hand. It is made from this machine's own Debian mirror,
# and kept for a month.
set -euo pipefail

codename=$(. /etc/os-release && echo "$VERSION_CODENAME")
cache=${XDG_CACHE_HOME:-$HOME/.cache}/mronion
archive=$cache/base-$codename-$(cksum <"$0" | cut -d ' ' -f 1).tar

if [[ -z $(find "$archive" -mtime -30 2>/dev/null) ]]; then
    mkdir -p "$cache"
    work=$(mktemp -d "$cache/partial.XXXXXX")
    trap 'rm -rf "$work"' EXIT

    mirror=$(apt-get indextargets --format '$(REPO_URI)' 'Origin: Debian' "Codename: $codename" | sed -n 1p)
    # How this machine reaches that mirror: its proxy, and its checks on dates.
    apt-config dump | sed -nE '/^Acquire::(https?::Proxy|Check-)/Ip' >"$work/apt.conf"
    echo 'Acquire::Retries "3";' >>"$work/apt.conf"

    mmdebstrap --quiet --variant=apt --aptopt="$work/apt.conf" \
        --include=ca-certificates,python3-dev,python3-venv \
        "$codename" "$work/base.tar" ${mirror:+"$mirror"} </dev/null >&2
    mv "$work/base.tar" "$archive"
fi
echo "$archive"
