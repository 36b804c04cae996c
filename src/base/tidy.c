#include "base/tidy.h"

#include <ctype.h>
#include <string.h>

/* Spaces, invisible marks, quotes, dashes, signs and ligatures. */
static const char *const PLAIN_FORMS[][2] = {
    {u8"\u00A0", " "},  {u8"\u202F", " "},  {u8"\u2009", " "},  {u8"\u2002", " "},  {u8"\u2003", " "},
    {u8"\u200B", ""},   {u8"\u00AD", ""},   {u8"\uFEFF", ""},   {u8"\u2018", "'"},  {u8"\u2019", "'"},
    {u8"\u201C", "\""}, {u8"\u201D", "\""}, {u8"\u201E", "\""}, {u8"\u2010", "-"},  {u8"\u2011", "-"},
    {u8"\u2013", "-"},  {u8"\u2014", "-"},  {u8"\u2212", "-"},  {u8"\u00D7", "*"},  {u8"\u2264", "<="},
    {u8"\u2265", ">="}, {u8"\u2260", "!="}, {u8"\u2026", ".."}, {u8"\uFB01", "fi"}, {u8"\uFB02", "fl"},
    {u8"\uFB00", "ff"}};

void tidy(Text *line) {
  if (line->count == 0) return;
  const size_t first_word = strcspn(line->items, " \t");
  char *to = line->items + (first_word > 0 && line->items[first_word - 1] == ':' ? first_word : 0);
  for (const char *from = to; *from;) {
    size_t form = (unsigned char)*from < 0x80 ? COUNT_OF(PLAIN_FORMS) : 0;
    while (form < COUNT_OF(PLAIN_FORMS) &&
           strncmp(from, PLAIN_FORMS[form][0], strlen(PLAIN_FORMS[form][0])) != 0)
      form++;
    if (form == COUNT_OF(PLAIN_FORMS)) {
      *to++ = *from++;
      continue;
    }
    from += strlen(PLAIN_FORMS[form][0]);
    for (const char *plain = PLAIN_FORMS[form][1]; *plain; plain++) *to++ = *plain;
  }
  *to = '\0';
  line->count = (size_t)(to - line->items);
}

bool equals_in_any_case(const char *bytes, size_t length, const char *string) {
  for (size_t i = 0; i < length; i++)
    if (!string[i] || tolower((unsigned char)bytes[i]) != tolower((unsigned char)string[i])) return false;
  return !string[length];
}
