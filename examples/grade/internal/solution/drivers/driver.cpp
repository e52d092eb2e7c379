// Reads the calls and writes the answers. The Go file ../driver.go gives the protocol.
//
// The solution is compiled apart, in driver_centipede.cpp or driver_linecol.cpp, and
// only C's types pass between the two. So its macros and its names cannot break this
// file, and these headers cannot break the solution. This file uses <cstdio>, as
// <fstream> would double the time to compile it.
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <iostream>

namespace centicol_driver {

void centicol_load();
void centicol_call(const char* const* first_item, const char* const* end_item, long number);

const int max_call_bytes = 4096;  // the longest call has 50 rows of 50

static std::FILE* answers;

void (*on_milestone)(const char* word);  // null, unless driver_watchdog.cpp is built in

void centicol_put_row(const char* row, unsigned long length) {
    std::fputc(' ', answers);
    for (unsigned long i = 0; i < length; i++) {
        std::fprintf(answers, "%02x", static_cast<unsigned char>(row[i]));
    }
}

void centicol_put_move(long move) {
    char text[32];
    int length = std::snprintf(text, sizeof text, "%ld", move);
    centicol_put_row(text, length);
}

static void announce(const char* word) {
    std::fprintf(answers, "%s\n", word);
    std::fflush(answers);
    if (on_milestone != nullptr) {
        on_milestone(word);
    }
}

// This leaves C++'s streams alone. A constructor may have given one a buffer that is
// the author's code, or that is gone.
static void mark_output() {
    std::fflush(stdout);
    std::fputc('\x1e', stderr);
}

static void make_call(char* call) {
    static const char* items[max_call_bytes];
    long number = std::atol(std::strtok(call, ","));
    int count = 0;
    while (const char* item = std::strtok(nullptr, ",\n")) {
        items[count] = item;
        count++;
    }

    std::fputs("value", answers);
    centicol_call(items, items + count, number);
    std::cout.flush();
    std::clog.flush();
    mark_output();
    std::fputc('\n', answers);
    std::fflush(answers);
}

}  // namespace centicol_driver

// The arguments are the names of the calls file and the answers file.
int main(int, char** args) {
    using namespace centicol_driver;
    // As on a terminal, a line that is printed before a crash or a hang is not lost.
    std::setvbuf(stdout, nullptr, _IOLBF, BUFSIZ);
    std::FILE* calls = std::fopen(args[1], "rb");
    answers = std::fopen(args[2], "wb");
    if (calls == nullptr || answers == nullptr) {
        std::perror("cannot open the grader's files");
        return 1;
    }
    announce("defined");
    centicol_load();
    mark_output();
    announce("ready");
    char call[max_call_bytes];
    while (std::fgets(call, sizeof call, calls) != nullptr) {
        make_call(call);
    }
}
