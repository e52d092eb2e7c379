#include <cstdio>
#include <cstdlib>
#include <vector>
using namespace std;
// TOP

class LineCol {
public:
    // MEMBERS

    int getWinningMove(vector<int> state, int player) {
        // CALL
        return search(state, player);
    }

    static int search(vector<int>& state, int player) {
        int cells = state.size();
        for (int cell = 0; cell < cells; cell++) {
            bool onLeft = cell > 0 && state[cell - 1] == player;
            bool onRight = cell + 1 < cells && state[cell + 1] == player;
            if (state[cell] == 0 && !onLeft && !onRight) {
                state[cell] = player;
                int reply = search(state, 3 - player);
                state[cell] = 0;
                if (reply < 0) {
                    return cell;
                }
            }
        }
        return -1;
    }
};
// END
