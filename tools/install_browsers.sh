#!/bin/sh
# Installs what the browser tests need, where it can: as root on Debian. Elsewhere it says what is
# missing, and the tests that need it fail.
set -eu
PATH="$PATH:/usr/sbin"

has() { for name; do command -v "$name" >/dev/null && return; done; return 1; }
has_headless_shell() { [ -n "${PANGAMES_CHROMIUM:-}" ] || has chromium-headless-shell; }

missing() {
  has firefox-esr firefox || printf ' firefox-esr'
  has WebKitWebDriver || printf ' webkit2gtk-driver'
  has xvfb-run || printf ' xvfb'
  has xauth || printf ' xauth'
  has nginx || printf ' nginx-light'
}

# Debian starts a service when it is installed, unless this file refuses.
install_without_services() (
  policy=/usr/sbin/policy-rc.d
  if [ ! -e $policy ]; then
    trap 'rm -f $policy' EXIT
    trap 'exit 1' INT TERM
    printf '#!/bin/sh\nexit 101\n' >$policy
    chmod +x $policy
  fi
  apt-get update -qq
  DEBIAN_FRONTEND=noninteractive apt-get install -qq -y --no-install-recommends "$@"
)

packages="$(missing)$(has_headless_shell || printf ' chromium-headless-shell')"
if [ -n "$packages" ] && [ "$(id -u)" = 0 ] && grep -qsx ID=debian /etc/os-release; then
  # shellcheck disable=SC2086
  install_without_services $packages fonts-liberation
fi
has_headless_shell || has chromium chromium-browser || .venv/bin/playwright install chromium

if [ -n "$(missing)" ]; then
  cat >&2 <<END
These could not be installed, because that takes root on Debian:$(missing)
The tests that need them will fail, and all others will run. On Debian, run:
  sudo apt-get install$(missing)
On another Linux, install the same programs. WebKit's driver exists only for Linux.
END
fi
