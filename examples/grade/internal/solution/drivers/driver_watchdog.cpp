// Shows where a late call or load is. The Go file ../locate.go gives the protocol.
//
// C++ cannot print a stack with its lines, but AddressSanitizer does when a thread
// aborts. Only the traced rebuild has this file, so no verdict depends on it.
#include <pthread.h>
#include <sanitizer/common_interface_defs.h>
#include <signal.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

namespace centicol_driver {

extern void (*on_milestone)(const char* word);

const int microseconds_per_millisecond = 1000;

static pthread_t caller;
static intptr_t stack_descriptor;
static long delay_milliseconds;

static void* watch(void*) {
    usleep(delay_milliseconds * microseconds_per_millisecond);
    __sanitizer_set_report_fd(reinterpret_cast<void*>(stack_descriptor));
    pthread_kill(caller, SIGABRT);
    return nullptr;
}

static void start_watchdog(const char* milestone) {
    if (strcmp(milestone, getenv("CENTICOL_WATCHDOG_FROM")) != 0) {
        return;
    }
    caller = pthread_self();
    delay_milliseconds = atol(getenv("CENTICOL_WATCHDOG_MS"));
    pthread_t watchdog;
    pthread_create(&watchdog, nullptr, watch, nullptr);
    pthread_detach(watchdog);
}

// This file is linked first, so this runs before the solution's globals are made.
__attribute__((constructor)) static void install() {
    stack_descriptor = fileno(fopen("grader-stack", "w"));
    on_milestone = start_watchdog;
    start_watchdog("started");
}

}  // namespace centicol_driver
