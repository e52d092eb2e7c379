// TOP
public class LineCol {
    // MEMBERS

    public int getWinningMove(int[] state, int player) {
        // CALL
        return search(state, player);
    }

    static int search(int[] state, int player) {
        for (int cell = 0; cell < state.length; cell++) {
            boolean onLeft = cell > 0 && state[cell - 1] == player;
            boolean onRight = cell + 1 < state.length && state[cell + 1] == player;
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
}
// END
