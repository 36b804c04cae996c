#include "base/platform.h"
#include "cli/command.h"

int main(int count, char **words) {
  platform_prepare_streams();
  const Console console = {stdin, stdout, stderr};
  return run_command(&console, count > 0 ? (size_t)count - 1 : 0, (const char **)words + 1);
}
