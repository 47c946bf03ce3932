/* Markdown as text for people: no marks or references, links spelled out, tables lined up. */
#pragma once

#include "base/text.h"

void mail_text_append(GString *out, Text markdown);
