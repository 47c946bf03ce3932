#include "mail/digest_values.h"

#include "mail/news.h"

char *digest_shorten(const char *text, long most) {
    g_autofree char *valid = g_utf8_make_valid(text ? text : "", -1);
    g_strstrip(g_strdelimit(valid, "\t\r\n", ' '));
    long length = g_utf8_strlen(valid, -1);
    if (length <= most) {
        return g_steal_pointer(&valid);
    }
    g_autofree char *head = g_utf8_substring(valid, 0, most / 3);
    return g_strconcat(head, "…", g_utf8_offset_to_pointer(valid, length - most * 2 / 3), NULL);
}

void digest_add_short(void (*add)(View *, const char *, const char *), View *view, const char *key,
                      const char *text, long most) {
    g_autofree char *shown = digest_shorten(text, most);
    add(view, key, shown);
}

void digest_add_direction(View *view, int64_t direction) {
    view_text(view, "arrow", direction > 0 ? "▲" : direction < 0 ? "▼" : "");
    view_flag(view, "rose", direction > 0);
    view_flag(view, "fell", direction < 0);
}

void digest_add_figures(View *view, Count before, Count after, int precision) {
    bool compares = before.total && after.total;
    int direction = count_direction(before, after, precision);
    view_text(view, "percent", count_percent(after, precision).text);
    view_number(view, "hit", after.hit);
    view_number(view, "total", after.total);
    view_number(view, "missed", count_missed(after));
    view_text(view, "before", compares ? count_percent(before, precision).text : "");
    view_text(view, "change", compares ? count_change(before, after, precision).text : "");
    digest_add_direction(view, direction);
}
