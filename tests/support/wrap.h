/* Defines faulty_NAME, which the linker's --wrap=NAME puts in place of a function, and declares that as
 * real_NAME. */
#ifndef WRAP_H
#define WRAP_H

#define WRAP(Type, name, ...)                                                                                \
  Type real_##name(__VA_ARGS__) __asm__("__real_" #name);                                                    \
  Type faulty_##name(__VA_ARGS__) __asm__("__wrap_" #name);                                                  \
  Type faulty_##name(__VA_ARGS__)

#endif
