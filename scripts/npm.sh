# shellcheck shell=bash
# Sourced after common.sh by the scripts that check the inspector page.

npm_tools=tests/web/node_modules/.bin

# need_npm: installs Node if there is none, and then the pinned packages if the lock file has changed.
need_npm() {
  command -v npm >/dev/null || need nodejs npm
  local lock=tests/web/package-lock.json installed=tests/web/node_modules/.installed-lock
  if ! cmp -s "$lock" "$installed" || [[ ! -d $npm_tools ]]; then
    (cd tests/web && npm ci --ignore-scripts --no-audit --no-fund >&2)
    cp "$lock" "$installed"
  fi
}
