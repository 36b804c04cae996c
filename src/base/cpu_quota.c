#include "base/cpu_quota.h"

#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* The first or second number of a file. It is 0 where there is none, as for the word "max". */
static long long read_number(const char *folder, const char *name, bool is_second) {
  char path[FILENAME_MAX], line[64], *rest = NULL;
  FILE *stream =
      snprintf(path, sizeof path, "%s/%s", folder, name) < (int)sizeof path ? fopen(path, "r") : NULL;
  if (!stream) return 0;
  const long long first = fgets(line, sizeof line, stream) ? strtoll(line, &rest, 10) : 0;
  (void)fclose(stream);
  return is_second && rest ? strtoll(rest, NULL, 10) : first;
}

static long within_group(long cores, const char *folder, bool is_version_2) {
  const long long quota = read_number(folder, is_version_2 ? "cpu.max" : "cpu.cfs_quota_us", false);
  const long long period =
      quota > 0 ? read_number(folder, is_version_2 ? "cpu.max" : "cpu.cfs_period_us", is_version_2) : 0;
  return period > 0 && (quota - 1) / period < cores ? (long)((quota - 1) / period) + 1 : cores;
}

/* The quota of each group above binds too. And a container may have its own group mounted at the root. */
static long within_groups(long cores, const char *root, const char *group, bool is_version_2) {
  char folder[FILENAME_MAX];
  if (snprintf(folder, sizeof folder, "%s%s%s/", root, is_version_2 ? "" : "/cpu",
               strcmp(group, "/") ? group : "") >= (int)sizeof folder)
    return cores;
  for (char *slash; (slash = strrchr(folder + strlen(root), '/'));) {
    *slash = '\0';
    cores = within_group(cores, folder, is_version_2);
  }
  return cores;
}

/* A line is "0::/group" in version 2, and such as "4:cpu,cpuacct:/group" in version 1. */
long cores_within_quota(long cores, const char *listing, const char *root) {
  FILE *stream = fopen(listing, "r");
  if (!stream) return cores;
  for (char line[FILENAME_MAX]; fgets(line, sizeof line, stream);) {
    line[strcspn(line, "\n")] = '\0';
    char *names = strchr(line, ':'), *group = names ? strchr(names + 1, ':') : NULL;
    if (!group) continue;
    *names = *group = ',';
    const char *cpu = strstr(names, ",cpu,");
    if (group == names + 1 || (cpu && cpu < group))
      cores = within_groups(cores, root, group + 1, group == names + 1);
  }
  (void)fclose(stream);
  return cores;
}
