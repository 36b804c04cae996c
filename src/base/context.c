#include "base/context.h"

#include "base/platform.h"

#include <stdio.h>
#include <string.h>

enum { WORK_BETWEEN_CLOCK_READS = 1 << 14 };

void context_init(Context *context) {
  *context = (Context){
      .memory_limit = SIZE_MAX, .work_limit = UINT64_MAX, .threads = 1, .is_wide = platform_is_wide()};
}

bool context_vfail(Context *context, Fault fault, const char *format, va_list arguments) {
  if (!context_ok(context)) return false;
  context->fault = fault;
  context->next_check = 0;
  (void)vsnprintf(context->message, sizeof context->message, format, arguments);
  return false;
}

bool context_fail(Context *context, Fault fault, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  context_vfail(context, fault, format, arguments);
  va_end(arguments);
  return false;
}

bool context_locate(Context *context, const char *format, ...) {
  if (context_ok(context) || context_ran_out(context)) return false;
  char words[MESSAGE_SIZE];
  va_list arguments;
  va_start(arguments, format);
  (void)vsnprintf(words, sizeof words, format, arguments);
  va_end(arguments);
  context_explain(context, words);
  return false;
}

void context_explain(Context *context, const char *words) {
  char both[2 * MESSAGE_SIZE];
  (void)snprintf(both, sizeof both, "%s%s", words, context->message);
  memcpy(context->message, both, sizeof context->message - 1);
}

void context_recover(Context *context) {
  context->fault = FAULT_NONE;
  context->message[0] = context->excerpt[0] = '\0';
}

bool context_check(Context *context) {
  if (!context_ok(context)) return false;
  if (context->work >= context->work_limit) return context_fail(context, FAULT_WORK, "the budget is spent");
  if (context_is_cancelled(context)) return context_fail(context, FAULT_TIME, "interrupted");
  if (context->watch) context->watch(context, context->watcher);
  if (context->keep) context->keep(context->keeper);
  if (context->deadline > 0 && platform_seconds() > context->deadline)
    return context_fail(context, FAULT_TIME, "time ran out; allow more with --timeout SECONDS (0 lifts it)");
  const uint64_t next = context->work + WORK_BETWEEN_CLOCK_READS;
  context->next_check = next < context->work_limit ? next : context->work_limit;
  return true;
}
