# shellcheck shell=bash
# Sourced after common.sh by the scripts that build or check the pages and the JavaScript package.

# shellcheck disable=SC2034 # for the scripts that source this
npm_tools=tests/web/node_modules/.bin

# need_npm [FOLDER]: installs Node if there is none, and then the folder's pinned packages if its lock file has changed.
# shellcheck disable=SC2120
need_npm() {
  command -v npm >/dev/null || need nodejs npm
  local -r folder=${1:-tests/web}
  local -r lock=$folder/package-lock.json installed=$folder/node_modules/.installed-lock
  if ! cmp -s "$lock" "$installed"; then
    (cd "$folder" && npm ci --ignore-scripts --no-audit --no-fund >&2)
    cp "$lock" "$installed"
  fi
}
