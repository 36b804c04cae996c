/* The few things that C11 lacks. */
#ifndef PLATFORM_H
#define PLATFORM_H

/* Seconds since some fixed time, from a clock that is never set back where there is one. */
double platform_seconds(void);

#endif
