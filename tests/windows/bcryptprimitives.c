// Windows 10 has this library, and Rust's own needs it. Wine 8 does not.
#include <windows.h>

#include <ntsecapi.h>

__declspec(dllexport) BOOL WINAPI ProcessPrng(BYTE* bytes, SIZE_T count) { return RtlGenRandom(bytes, (ULONG)count); }
