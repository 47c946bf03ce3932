#!/bin/bash
# comment.sh NUMBER FILE
# Makes FILE the pull request's one comment from covleaf.
set -euo pipefail

issues=$GITHUB_API_URL/repos/$GITHUB_REPOSITORY/issues
export MARKER="<!-- covleaf review${COVLEAF_NAME:+: $COVLEAF_NAME} -->"
# Anyone can write the marker, so the comment must also be a bot's or the token's owner's. Only a
# person's token has an owner to ask for.
export OWNER
OWNER=$(gh api "$GITHUB_API_URL/user" --jq .login 2>/dev/null) || OWNER=

ours=$(gh api --paginate "$issues/$1/comments?per_page=100" --jq '.[]
    | select(.user.type == "Bot" or .user.login == env.OWNER)
    | select(.body | startswith(env.MARKER)) | .id')
if [ -n "$ours" ]; then
    request=(--method PATCH "$issues/comments/${ours%%$'\n'*}")
else
    request=(--method POST "$issues/$1/comments")
fi
{ printf '%s\n\n' "$MARKER" && cat "$2"; } | gh api --silent "${request[@]}" --field body=@-
