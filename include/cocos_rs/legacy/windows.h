// Everyday names of Windows and of MSVC's library. A game is given those that it uses and does not declare itself.
#pragma once

namespace cocos_rs {
namespace windows {

typedef int BOOL;
typedef int INT;
typedef int errno_t;
typedef unsigned UINT;
typedef unsigned char BYTE;
typedef unsigned char UCHAR;
typedef unsigned char byte;
typedef unsigned char boolean;
typedef short SHORT;
typedef unsigned short USHORT;
typedef unsigned short WORD;
typedef long LONG;
typedef unsigned long ULONG;
typedef unsigned long DWORD;
typedef long long LONGLONG;
typedef int32_t INT32;
typedef uint32_t UINT32;
typedef int64_t INT64;
typedef uint64_t UINT64;
typedef float FLOAT;
typedef char CHAR;
typedef char TCHAR;
typedef wchar_t WCHAR;
typedef char* LPSTR;
typedef const char* LPCSTR;
typedef const char* LPCTSTR;
typedef wchar_t* LPWSTR;
typedef const wchar_t* LPCWSTR;
typedef void* LPVOID;
typedef void* HWND;

enum {
    MB_OK = 0,
    IDOK = 1,
    MB_ICONERROR = 16,
    MB_ICONWARNING = 48,
    MB_ICONINFORMATION = 64,
    CP_ACP = 0,
    CP_UTF8 = 65001
};

inline void Sleep(DWORD milliseconds) { std::this_thread::sleep_for(std::chrono::milliseconds(milliseconds)); }

inline DWORD GetTickCount() {
    using namespace std::chrono;
    return uint32_t(duration_cast<milliseconds>(steady_clock::now().time_since_epoch()).count());
}

inline DWORD timeGetTime() { return GetTickCount(); }
inline void ZeroMemory(void* memory, size_t size) { memset(memory, 0, size); }
inline void OutputDebugStringA(const char* text) { fputs(text, stderr); }
inline void OutputDebugString(const char* text) { OutputDebugStringA(text); }

// As the engine's own does on Linux, it prints the message.
inline int MessageBoxA(HWND, const char* text, const char* title, UINT) {
    return fprintf(stderr, "%s: %s\n", title, text), IDOK;
}
inline int MessageBox(HWND owner, const char* text, const char* title, UINT kind) {
    return MessageBoxA(owner, text, title, kind);
}

// Sources are compiled as UTF-8, so that is every code page. A length of -1 takes in the final zero.
inline int recodeText(const char* to, const char* from, const void* input, size_t bytes, void* output, size_t room) {
    std::vector<char> measured(room == 0 ? 4 * bytes + 1 : 0);
    char *read = static_cast<char*>(const_cast<void*>(input)),
         *start = room ? static_cast<char*>(output) : measured.data();
    char* written = start;
    size_t left = room ? room : measured.size();
    const iconv_t conversion = iconv_open(to, from);
    const bool failed = iconv(conversion, &read, &bytes, &written, &left) == size_t(-1);
    iconv_close(conversion);
    return failed ? 0 : int(written - start);
}

inline int MultiByteToWideChar(UINT, DWORD, const char* text, int length, wchar_t* wide, int room) {
    const size_t unit = sizeof(wchar_t);
    return recodeText("WCHAR_T", "UTF-8", text, length < 0 ? strlen(text) + 1 : length, wide, room * unit) / unit;
}

inline int WideCharToMultiByte(UINT, DWORD, const wchar_t* wide, int length, char* text, int room, const char*, BOOL*) {
    return recodeText("UTF-8", "WCHAR_T", wide, (length < 0 ? wcslen(wide) + 1 : length) * sizeof(wchar_t), text, room);
}

template <class... Values>
int sprintf_s(char* text, size_t room, const char* format, Values... values) {
    return snprintf(text, room, format, values...);
}
template <size_t room, class... Values>
int sprintf_s(char (&text)[room], const char* format, Values... values) {
    return snprintf(text, room, format, values...);
}
template <class... Values>
int _snprintf(char* text, size_t room, const char* format, Values... values) {
    return snprintf(text, room, format, values...);
}
template <class... Values>
int printf_s(const char* format, Values... values) {
    return printf(format, values...);
}
template <class... Values>
int fprintf_s(FILE* file, const char* format, Values... values) {
    return fprintf(file, format, values...);
}

// For numbers only: the sizes that go with `%s` and `%c` are not understood.
template <class... Targets>
int sscanf_s(const char* text, const char* format, Targets*... targets) {
    return sscanf(text, format, targets...);
}

inline int vsprintf_s(char* text, size_t room, const char* format, va_list values) {
    return vsnprintf(text, room, format, values);
}
inline errno_t strncpy_s(char* to, size_t room, const char* from, size_t most) {
    return snprintf(to, room, "%.*s", int(most), from), 0;
}
inline errno_t strcpy_s(char* to, size_t room, const char* from) { return snprintf(to, room, "%s", from), 0; }
inline errno_t strcat_s(char* to, size_t room, const char* from) {
    return strcpy_s(to + strlen(to), room - strlen(to), from);
}
template <size_t room>
errno_t strncpy_s(char (&to)[room], const char* from, size_t most) {
    return strncpy_s(to, room, from, most);
}
template <size_t room>
errno_t strcpy_s(char (&to)[room], const char* from) {
    return strcpy_s(to, room, from);
}
template <size_t room>
errno_t strcat_s(char (&to)[room], const char* from) {
    return strcat_s(to, room, from);
}
inline errno_t memcpy_s(void* to, size_t room, const void* from, size_t size) {
    return size > room ? ERANGE : (memcpy(to, from, size), 0);
}
inline char* strtok_s(char* text, const char* separators, char** rest) { return strtok_r(text, separators, rest); }
inline errno_t fopen_s(FILE** file, const char* path, const char* mode) {
    return (*file = fopen(path, mode)) ? 0 : errno;
}
inline errno_t localtime_s(tm* parts, const time_t* moment) { return localtime_r(moment, parts) ? 0 : errno; }
inline int _stricmp(const char* first, const char* second) { return strcasecmp(first, second); }
inline int stricmp(const char* first, const char* second) { return strcasecmp(first, second); }
inline char* _strdup(const char* text) { return strdup(text); }
inline int _access(const char* path, int mode) { return access(path, mode); }
inline int _mkdir(const char* path) { return mkdir(path, 0777); }

inline char* itoa(int number, char* text, int radix) {
    const bool isNegative = radix == 10 && number < 0;
    std::string digits;
    for (unsigned rest = isNegative ? 0u - number : number; rest > 0 || digits.empty(); rest /= radix) {
        digits.insert(0, 1, "0123456789abcdefghijklmnopqrstuvwxyz"[rest % radix]);
    }
    return strcpy(text, (isNegative ? "-" + digits : digits).c_str());
}

inline char* _itoa(int number, char* text, int radix) { return itoa(number, text, radix); }
inline errno_t _itoa_s(int number, char* text, size_t, int radix) { return itoa(number, text, radix), 0; }
inline errno_t _itoa_s(int number, char* text, int radix) { return itoa(number, text, radix), 0; }

}  // namespace windows
}  // namespace cocos_rs
