# shellcheck shell=bash
# Prints the fenced block that follows the comment <!-- $1 --> in $page, and fails if there is none.
block() {
    awk -v mark="<!-- $1 -->" '
        $0 == mark { found = 1 }
        found && /^```/ { if (fences++) exit; next }
        fences { print }
        END { exit fences != 2 }' "${page:?}"
}
