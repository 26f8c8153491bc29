// rapidjson 0.1's unbuffered stream, for reading or for writing.
#pragma once

#include <json/rapidjson.h>

#include <cstdio>

namespace rapidjson {

class FileStream {
public:
    using Ch = char;

    FileStream(std::FILE* file) : _file(file) {}

    char Peek() const { return character(std::ungetc(std::fgetc(_file), _file)); }
    char Take() { return character(std::fgetc(_file)); }
    size_t Tell() const { return std::ftell(_file); }
    void Put(char character) { std::fputc(character, _file); }
    void Flush() { std::fflush(_file); }
    // The reader names these for every stream, and calls them only when it parses in place.
    char* PutBegin() { return nullptr; }
    size_t PutEnd(char*) { return 0; }

private:
    static char character(int read) { return read == EOF ? '\0' : static_cast<char>(read); }

    std::FILE* _file;
};

}  // namespace rapidjson
