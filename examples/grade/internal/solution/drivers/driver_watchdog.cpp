// Shows where a late call is. The Go file ../locate.go gives the protocol.
//
// C++ cannot print a stack with its lines, but AddressSanitizer does when a thread
// aborts. Only the traced rebuild has this file, so no verdict depends on it.
#include <pthread.h>
#include <sanitizer/common_interface_defs.h>
#include <signal.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

namespace centicol_driver {

extern void (*before_calls)(FILE* answers);

const int microseconds_per_millisecond = 1000;

static pthread_t caller;
static intptr_t answers_descriptor;
static long delay_milliseconds;

static void* watch(void*) {
    usleep(delay_milliseconds * microseconds_per_millisecond);
    __sanitizer_set_report_fd(reinterpret_cast<void*>(answers_descriptor));
    pthread_kill(caller, SIGABRT);
    return nullptr;
}

static void start_watchdog(FILE* answers) {
    caller = pthread_self();
    answers_descriptor = fileno(answers);
    delay_milliseconds = atol(getenv("CENTICOL_WATCHDOG_MS"));
    pthread_t watchdog;
    pthread_create(&watchdog, nullptr, watch, nullptr);
    pthread_detach(watchdog);
}

__attribute__((constructor)) static void install() { before_calls = start_watchdog; }

}  // namespace centicol_driver
