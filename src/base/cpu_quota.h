/* The CPU time that Linux's control groups allow, as in a container. */
#ifndef CPU_QUOTA_H
#define CPU_QUOTA_H

/* Lowers `cores` to the tightest quota, rounded up. `listing` is the file that names the groups of the
 * process, and `root` the folder in which they are mounted. */
long cores_within_quota(long cores, const char *listing, const char *root);

#endif
