#!/usr/bin/env bash
# Gradescope runs this once, to build the autograder's image. That image is Ubuntu, and Frisket's
# package is for Debian 12, so the package goes into a root of its own.
set -euo pipefail
source=${AUTOGRADER:-/autograder}/source
root=${FRISKET_ROOT:-/opt/frisket-root}

if [[ ! -f $source/frisket.deb ]]; then
    command -v frisket >/dev/null && exit 0
    echo "This zip has no frisket.deb. Make it again with: frisket assign ... --package FILE.deb" >&2
    exit 1
fi
export DEBIAN_FRONTEND=noninteractive
apt-get update -qq
apt-get install -y -qq debootstrap debian-archive-keyring
debootstrap --variant=minbase bookworm "$root" ${DEBIAN_MIRROR:-}
cp "$source/frisket.deb" "$root/tmp"
chroot "$root" apt-get install -y -qq --no-install-recommends /tmp/frisket.deb
