// Joins a Centipede solution to driver.cpp. It includes no header, as the solution
// has those that its signature needs, and may have macros that would break others.
#define main centicol_solution_main
#include "solution.cpp"

// The solution may have made int a macro for a wider type.
typedef int centicol_int;

// The grader writes this header. It undefines each word that the code below uses.
#include "undefine.h"

// This comes first, so that the first error says if the file has no such class.
typedef Centipede centicol_class;

namespace centicol_driver {

void put_row(const char*, unsigned long);

// There is nothing to make yet, as each call has an object of its own.
void load_solution() {}

template <class Solution>
std::vector<std::string> call_method(std::vector<std::string>& screenLayout, centicol_int timeUnits) {
    if constexpr (std::is_default_constructible_v<Solution>) {
        // On the heap, as the object can be too large for the stack.
        std::vector<Solution> solution(1);
        return solution[0].simulate(screenLayout, timeUnits);
    } else {
        return Solution::simulate(screenLayout, timeUnits);
    }
}

void call_solution(const char* const* first_item, const char* const* end_item, long timeUnits) {
    std::vector<std::string> screenLayout(first_item, end_item);
    for (const std::string& returned_row : call_method<centicol_class>(screenLayout, timeUnits)) {
        put_row(returned_row.data(), returned_row.length());
    }
}

}  // namespace centicol_driver
