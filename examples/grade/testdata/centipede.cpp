#include <cstdio>
#include <string>
#include <utility>
#include <vector>
using namespace std;
// TOP

class Centipede {
public:
    // MEMBERS

    vector<string> simulate(vector<string> screenLayout, int timeUnits) {
        // CALL
        vector<pair<int, int>> route;
        int rows = screenLayout.size(), row = 0, column = 1, heading = 1;
        while (row < rows) {
            route.emplace_back(row, column);
            if (screenLayout[row][column + heading] == ' ') {
                column += heading;
                continue;
            }
            heading = -heading;
            if (row + 1 == rows || screenLayout[row + 1][column] == ' ') {
                row++;
            }
        }
        size_t tail = timeUnits % route.size();
        for (size_t i = tail; i < tail + 10 && i < route.size(); i++) {
            screenLayout[route[i].first][route[i].second] = 'x';
        }
        return screenLayout;
    }
};
// END
