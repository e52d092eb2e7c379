// Joins a LineCol solution to driver.cpp. The judged build adds no header, as the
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
typedef LineCol centicol_class;

// Only a compile that explains a failure defines this.
#ifdef CENTICOL_WITH_HEADERS
#include <vector>
#endif

namespace centicol_driver {

void centicol_put_move(long);

// One object takes every call. A class that cannot make one must have a static method.
static centicol_class* centicol_object;

template <class centicol_type>
void centicol_make_object() {
    if constexpr (std::is_default_constructible_v<centicol_type>) {
        centicol_object = new centicol_type();
    }
}

void centicol_load() { centicol_make_object<centicol_class>(); }

template <class centicol_type>
long centicol_call_method(centicol_type* centicol_callee, std::vector<centicol_int>& centicol_state, centicol_int centicol_player) {
    if constexpr (std::is_default_constructible_v<centicol_type>) {
        return centicol_callee->getWinningMove(centicol_state, centicol_player);
    } else {
        return centicol_type::getWinningMove(centicol_state, centicol_player);
    }
}

void centicol_call(const char* const* centicol_first, const char* const* centicol_end, long centicol_player) {
    std::vector<centicol_int> centicol_state;
    for (const char* const* centicol_cell = centicol_first; centicol_cell != centicol_end; centicol_cell++) {
        centicol_state.push_back(**centicol_cell - '0');
    }
    centicol_put_move(centicol_call_method(centicol_object, centicol_state, centicol_player));
}

}  // namespace centicol_driver
