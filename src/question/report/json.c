#include "base/arithmetic.h"
#include "base/text.h"

#include <solve/solve.h>
#include <string.h>

typedef struct {
  char *buffer;
  size_t size, length;
} Writer;

static void add(Writer *writer, const char *bytes, size_t count) {
  for (size_t i = 0; i < count && writer->length + i < writer->size; i++)
    writer->buffer[writer->length + i] = bytes[i];
  writer->length += count;
}

static void put(Writer *writer, const char *text) { add(writer, text, strlen(text)); }

/* What is not UTF-8 becomes U+FFFD. */
static void put_string(Writer *writer, const char *text) {
  char escape[sizeof "\\uFFFFFFFF"];
  put(writer, "\"");
  for (size_t length = 0; *text; text += length ? length : 1) {
    length = utf8_length(text);
    if (*text == '"' || *text == '\\') put(writer, "\\");
    if (length == 0 || *text == '\n')
      put(writer, length ? "\\n" : "\xEF\xBF\xBD");
    else if (control_code(text))
      add(writer, escape, (size_t)snprintf(escape, sizeof escape, "\\u%04x", control_code(text)));
    else
      add(writer, text, length);
  }
  put(writer, "\"");
}

/* JavaScript and jq would round a larger integer. */
static void put_integer(Writer *writer, int64_t number) {
  const char *quote = magnitude(number) > UINT64_C(1) << 53 ? "\"" : "";
  put(writer, quote);
  put(writer, write_number(number, (char[NUMBER_SIZE]){0}));
  put(writer, quote);
}

static void put_value(Writer *writer, const solve_field *field);

static void put_members(Writer *writer, const solve_field *field, bool with_names) {
  const char *separator = "";
  put(writer, with_names ? "{" : "[");
  for (field = field->first; field; field = field->next) {
    if (!field->in_json) continue;
    put(writer, separator);
    separator = ",";
    if (with_names) put_string(writer, field->name);
    put(writer, with_names ? ":" : "");
    put_value(writer, field);
  }
  put(writer, with_names ? "}" : "]");
}

static void put_value(Writer *writer, const solve_field *field) {
  switch (field->type) {
  case SOLVE_NULL: put(writer, "null"); break;
  case SOLVE_BOOLEAN: put(writer, field->number ? "true" : "false"); break;
  case SOLVE_INTEGER: put_integer(writer, field->number); break;
  case SOLVE_STRING: put_string(writer, field->text); break;
  default: put_members(writer, field, field->type == SOLVE_OBJECT);
  }
}

size_t solve_json(const solve_field *report, char *buffer, size_t size) {
  Writer writer = {buffer, size, 0};
  put_value(&writer, report);
  if (size) buffer[writer.length < size ? writer.length : size - 1] = '\0';
  return writer.length;
}
