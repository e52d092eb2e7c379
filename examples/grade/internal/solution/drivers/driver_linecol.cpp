// Joins a LineCol solution to driver.cpp. It includes no header, as the solution
// has those that its signature needs, and may have macros that would break others.
#define main centicol_solution_main
#include "solution.cpp"

// The solution may have made int a macro for a wider type.
typedef int centicol_int;

// The grader writes this header. It undefines each word that the code below uses.
#include "undefine.h"

// This comes first, so that the first error says if the file has no such class.
typedef LineCol centicol_class;

namespace centicol_driver {

void put_move(long);

// One object takes every call. A class that cannot make one must have a static method.
static centicol_class* solution;

template <class Solution>
void make_object() {
    if constexpr (std::is_default_constructible_v<Solution>) {
        solution = new Solution();
    }
}

void load_solution() { make_object<centicol_class>(); }

template <class Solution>
long call_method(Solution* object, std::vector<centicol_int>& state, centicol_int player) {
    if constexpr (std::is_default_constructible_v<Solution>) {
        return object->getWinningMove(state, player);
    } else {
        return Solution::getWinningMove(state, player);
    }
}

void call_solution(const char* const* first_item, const char* const* end_item, long player) {
    std::vector<centicol_int> state;
    for (const char* const* item = first_item; item != end_item; item++) {
        state.push_back(**item - '0');
    }
    put_move(call_method<centicol_class>(solution, state, player));
}

}  // namespace centicol_driver
