#!/bin/bash
# The Action's second step: does what the event calls for. action.yml passes its inputs as
# COVLEAF_* variables, so that nothing in them or in the event is ever run as a command.
set -euo pipefail

here=$(dirname "$0")
# GitHub takes 65,536 characters, and the comment's marker needs some.
COMMENT_BYTES=65000

fail() {
    echo "::error::$1"
    exit 2
}

event() {
    jq --raw-output "$1 // empty" "$GITHUB_EVENT_PATH"
}

# Runs covleaf with the words of $1, split as a shell would, after the other arguments.
covleaf_with() {
    local split word words=()
    split=$(xargs printf '%s\n' <<<"$1") || fail "a quote is not closed in inputs or gates"
    while IFS= read -r word; do
        [ -z "$word" ] || words+=("$word")
    done <<<"$split"
    shift
    covleaf "$@" ${words[@]+"${words[@]}"}
}

# With the token, in case the checkout kept no credentials.
history() {
    # shellcheck disable=SC2016 # git's shell expands it
    GIT_CONFIG_COUNT=1 GIT_CONFIG_KEY_0="credential.$GITHUB_SERVER_URL.helper" \
        GIT_CONFIG_VALUE_0='!f() { echo username=x-access-token; echo "password=$GH_TOKEN"; }; f' \
        covleaf history "$@" --history-branch "$history_branch"
}

show_report() {
    cat "$reports/coverage.md" >>"$GITHUB_STEP_SUMMARY"
    printf 'report=%s\njson=%s\n' "$reports/coverage.md" "$reports/coverage.json" >>"$GITHUB_OUTPUT"
}

comment_on_pull_request() {
    if [ "$(event .pull_request.head.repo.full_name)" != "$GITHUB_REPOSITORY" ]; then
        echo "A fork's run may not comment, so the review is in the job summary."
    elif ! bash "$here/comment.sh" "$(event .pull_request.number)" "$reports/coverage.md"; then
        echo "::warning::covleaf could not comment; give the job the permission pull-requests: write"
    fi
}

review() {
    local status=0
    history fetch --target "$1" || status=$?
    if [ "$status" = 0 ]; then
        covleaf_with "$COVLEAF_INPUTS $COVLEAF_GATES" review --target "$1" --format github \
            --max-size "$COMMENT_BYTES" \
            --also "markdown=$reports/coverage.md" --also "json=$reports/coverage.json" || status=$?
    fi
    if [ ! -s "$reports/coverage.md" ]; then
        # An earlier push's verdict must not stay on show.
        printf '### Coverage could not be judged\n\n[The log](%s) says why.\n' \
            "$GITHUB_SERVER_URL/$GITHUB_REPOSITORY/actions/runs/$GITHUB_RUN_ID" \
            >"$reports/coverage.md"
    fi
    show_report
    if [ "$COVLEAF_COMMENT" = true ] && [ -n "$(event .pull_request.number)" ]; then
        comment_on_pull_request
    fi
    return "$status"
}

summarize() {
    covleaf_with "$COVLEAF_INPUTS" summary --format markdown >"$reports/coverage.md"
    covleaf_with "$COVLEAF_INPUTS" summary --format json --quiet >"$reports/coverage.json"
    show_report
}

record() {
    local badge=$GITHUB_SERVER_URL/$GITHUB_REPOSITORY/raw/$history_branch/badges/coverage.svg
    covleaf_with "$COVLEAF_INPUTS" record
    covleaf_with "$COVLEAF_INPUTS" build --quiet --site github --file-pages 0 --no-source \
        --out "$reports/pages"
    history push --badges "$reports/pages/badges"
    echo "badge-url=$badge" >>"$GITHUB_OUTPUT"
    printf '\nThe badge for your README:\n\n    ![coverage](%s)\n' "$badge" >>"$GITHUB_STEP_SUMMARY"
}

# The report comes from a fork's run, so only the event says which pull request it is for.
comment_for_run() {
    local head number
    [[ -f $COVLEAF_REPORT && ! -L $COVLEAF_REPORT ]] ||
        fail "the task comment needs report: the Markdown file that the pull request's run made"
    head=$(event .workflow_run.head_repository.owner.login):$(event .workflow_run.head_branch)
    number=$(RUN_COMMIT=$(event .workflow_run.head_sha) gh api --method GET \
        "$GITHUB_API_URL/repos/$GITHUB_REPOSITORY/pulls" --raw-field "head=$head" \
        --jq 'first(.[] | select(.head.sha == env.RUN_COMMIT) | .number)')
    if [ -z "$number" ]; then
        echo "No open pull request is still at that run's commit, so nothing was posted."
        return
    fi
    head -c "$COMMENT_BYTES" "$COVLEAF_REPORT" >"$reports/coverage.md"
    bash "$here/comment.sh" "$number" "$reports/coverage.md"
}

[[ $COVLEAF_NAME =~ ^[A-Za-z0-9_-]*$ ]] || fail "name may hold only letters, digits, - and _"
history_branch=coverage-history${COVLEAF_NAME:+-$COVLEAF_NAME}
reports=$(mktemp -d "$RUNNER_TEMP/covleaf.XXXXXX")

case $COVLEAF_TASK/$GITHUB_EVENT_NAME in
comment/workflow_run) comment_for_run ;;
comment/*) fail "the task comment belongs in a workflow_run workflow" ;;
auto/pull_request | auto/pull_request_target) review "$(event .pull_request.base.ref)" ;;
auto/merge_group) review "$(event .merge_group.base_ref | sed 's|^refs/heads/||')" ;;
auto/workflow_run) fail "workflow_run may hold a fork's data; use the task comment or install" ;;
auto/*)
    history fetch
    summarize
    # A scheduled run is always of the default branch, and its event may not name that.
    if [ "$GITHUB_EVENT_NAME" = schedule ] ||
        [ "$GITHUB_REF" = "refs/heads/$(event .repository.default_branch)" ]; then
        record
    fi
    ;;
*) fail "task must be auto, install or comment" ;;
esac
