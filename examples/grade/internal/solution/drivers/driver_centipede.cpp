// Joins a Centipede solution to driver.cpp. The judged build adds no header, as the
// solution has those that its signature needs, and may have macros that would break others.
//
// Each name that this file declares has our prefix, so that it hides none of the author's.
#define main centicol_solution_main
#include "solution.cpp"

// The solution may have made int a macro for a wider type.
typedef int centicol_int;

// The grader writes this header. It undefines each word that the code below uses.
#include "undefine.h"

// This comes first, so that the first error says if the file has no such class.
typedef Centipede centicol_class;

// Only a compile that explains a failure defines this.
#ifdef CENTICOL_WITH_HEADERS
#include <string>
#include <vector>
#endif

namespace centicol_driver {

void centicol_put_row(const char*, unsigned long);

// There is nothing to make yet, as each call has an object of its own.
void centicol_load() {}

template <class centicol_type>
std::vector<std::string> centicol_call_method(std::vector<std::string>& centicol_layout, centicol_int centicol_time) {
    if constexpr (std::is_default_constructible_v<centicol_type>) {
        // On the heap, as the object can be too large for the stack.
        std::vector<centicol_type> centicol_objects(1);
        return centicol_objects[0].simulate(centicol_layout, centicol_time);
    } else {
        return centicol_type::simulate(centicol_layout, centicol_time);
    }
}

void centicol_call(const char* const* centicol_first, const char* const* centicol_end, long centicol_time) {
    std::vector<std::string> centicol_layout(centicol_first, centicol_end);
    for (const std::string& centicol_row : centicol_call_method<centicol_class>(centicol_layout, centicol_time)) {
        centicol_put_row(centicol_row.data(), centicol_row.length());
    }
}

}  // namespace centicol_driver
