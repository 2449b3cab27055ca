#!/bin/sh
# Provides the programs that check the Pi's set-up, where the system lacks them.
# They are unpacked into the given environment: nothing is installed, and no service is started.
set -eu
environment=$(cd "$1" && pwd)

provide() {
    program=$1
    shift
    if command -v "$program" >/dev/null || [ -x "$environment/bin/$program" ]; then
        return
    fi
    root=$environment/programs/$program
    mkdir -p "$root"
    cd "$root"
    if ! apt-get download -qq "$@" 2>/dev/null; then
        $([ "$(id -u)" = 0 ] || echo sudo) apt-get update -qq
        apt-get download -qq "$@"
    fi
    for package in *.deb; do
        dpkg -x "$package" .
        rm "$package"
    done
    libraries=$(find "$root" -name 'lib*.so*' -exec dirname {} + | sort -u | paste -sd :)
    printf '#!/bin/sh\nLD_LIBRARY_PATH="%s" exec "%s" "$@"\n' "$libraries" "$root/usr/bin/$program" \
        >"$environment/bin/$program"
    chmod +x "$environment/bin/$program"
}

provide nmcli network-manager libnm0
provide systemd-analyze systemd libsystemd-shared
