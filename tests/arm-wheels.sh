#!/bin/sh
# Fails unless every dependency has a wheel for 64-bit Raspberry Pi OS, on both of its Pythons.
set -eu
cd "$(dirname "$0")/.."
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

# Bookworm has Python 3.11 and glibc 2.36; Trixie has 3.13 and 2.41.
for release in 3.11:36 3.13:41; do
    python=${release%:*}
    platforms=$(seq -f '--platform manylinux_2_%g_aarch64' 17 "${release#*:}")
    # shellcheck disable=SC2086
    .venv/bin/pip install --quiet --dry-run --ignore-installed --target "$scratch" \
        --only-binary :all: --python-version "$python" \
        --platform manylinux2014_aarch64 $platforms ".[plots]"
    echo "Python $python on 64-bit ARM: every dependency has a wheel."
done
