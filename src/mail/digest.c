#include "mail/digest.h"

#include "mail/digest_view.h"
#include "mail/mail_html.h"
#include "mail/mail_text.h"
#include "render/template/templates.h"

enum {
    MOST_HTML_BYTES = 80000,
    MOST_LISTED_PROJECTS = 100,
    LEAST_LISTED_PROJECTS = 20,
    LONGEST_URL = 2000,
};

void digest_free(Digest *digest) {
    g_string_free(digest->subject, true);
    g_string_free(digest->markdown, true);
    g_string_free(digest->text, true);
    g_string_free(digest->html, true);
    g_string_free(digest->preview, true);
    pictures_free(digest->pictures);
    g_free(digest);
}

static bool check_pages_url(const Settings *settings, GError **error) {
    const char *url = settings_text(settings, OPTION_PAGES_URL);
    const char *scheme = url && strlen(url) <= LONGEST_URL ? g_uri_peek_scheme(url) : NULL;
    return !url || g_strcmp0(scheme, "https") == 0 || g_strcmp0(scheme, "http") == 0 ||
           settings_fail(
               settings, OPTION_PAGES_URL, NULL, error,
               "a link in a mail must be a whole URL, such as https://example.org/coverage/");
}

static bool render_subject(Digest *digest, const Templates *templates, const View *view,
                           GError **error) {
    g_autoptr(GString) subject = g_string_new(NULL);
    if (!templates_render(templates, "digest/subject.txt", view, subject, error)) {
        return false;
    }
    escape_plain(g_string_truncate(digest->subject, 0),
                 g_strstrip(g_strdelimit(subject->str, "\t\r\n", ' ')));
    return true;
}

static bool render_words(Digest *digest, const Templates *templates, const View *view,
                         GError **error) {
    if (!templates_render(templates, "digest.md", view, digest->markdown, error)) {
        return false;
    }
    /* Sections that had nothing to say leave blank lines, which chat programs show. */
    while (g_str_has_suffix(digest->markdown->str, "\n\n")) {
        g_string_truncate(digest->markdown, digest->markdown->len - 1);
    }
    mail_text_append(digest->text, text_of(digest->markdown->str));
    return true;
}

static bool render_html(Digest *digest, const Templates *templates, View *view,
                        PictureSource source, GString *out, GError **error) {
    g_autoptr(GString) markdown = g_string_new(NULL);
    g_autoptr(GArray) trace = g_array_new(false, false, sizeof(MustacheLookup));
    if (!templates_render_traced(templates, "digest.md", view, markdown, trace, error)) {
        return false;
    }
    g_autoptr(GString) content = g_string_new(NULL);
    mail_html_append(content, text_of(markdown->str), trace, digest->pictures, source);
    g_autoptr(View) page = view_new();
    view_inherit(page, view);
    view_text(page, "subject", digest->subject->str);
    view_markup(page, "content", content->str);
    return templates_render(templates, "digest/page.html", page, out, error);
}

static bool render(Digest *digest, Project *project, const News *news, GError **error) {
    g_autoptr(Templates) templates = templates_open(project, error);
    if (!templates) {
        return false;
    }
    /* Long names make long rows, so only the HTML itself tells how many projects fit. */
    size_t listed = MIN(news->projects->len, MOST_LISTED_PROJECTS);
    g_autoptr(View) illustrated = NULL;
    for (;; listed = listed * 3 / 4) {
        g_clear_pointer(&illustrated, view_free);
        illustrated = digest_view_new(project, news, listed, digest->pictures);
        if (digest->pictures->error) {
            return fail(error, "%s", digest->pictures->error->message);
        }
        g_string_truncate(digest->html, 0);
        if (!render_subject(digest, templates, illustrated, error) ||
            !render_html(digest, templates, illustrated, PICTURES_BY_CID, digest->html, error)) {
            return false;
        }
        if (digest->html->len <= MOST_HTML_BYTES || listed <= LEAST_LISTED_PROJECTS) {
            break;
        }
    }
    g_autoptr(View) words = digest_view_new(project, news, listed, NULL);
    return render_words(digest, templates, words, error) &&
           render_html(digest, templates, illustrated, PICTURES_INLINE, digest->preview, error);
}

Digest *digest_new(Project *project, GError **error) {
    g_autoptr(News) news =
        check_pages_url(project->settings, error) ? news_gather(project, error) : NULL;
    if (!news) {
        return NULL;
    }
    g_autoptr(Digest) digest = g_new(Digest, 1);
    *digest = (Digest){
        .subject = g_string_new(NULL),
        .markdown = g_string_new(NULL),
        .text = g_string_new(NULL),
        .html = g_string_new(NULL),
        .preview = g_string_new(NULL),
        .pictures = pictures_new(project, error),
        .until = news->period.until,
    };
    if (!digest->pictures || !render(digest, project, news, error)) {
        return NULL;
    }
    if (digest->html->len > MOST_HTML_BYTES) {
        messages_say(&project->messages, MESSAGE_WARNING,
                     "the digest has %zu KB of HTML, which Gmail may clip; "
                     "shorten the templates, and let them list listed_projects",
                     digest->html->len / 1000);
    }
    return g_steal_pointer(&digest);
}
