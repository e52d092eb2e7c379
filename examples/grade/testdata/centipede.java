// TOP
public class Centipede {
    // MEMBERS

    public String[] simulate(String[] screenLayout, int timeUnits) {
        // CALL
        java.util.List<int[]> route = new java.util.ArrayList<>();
        int row = 0, column = 1, heading = 1;
        while (row < screenLayout.length) {
            route.add(new int[] {row, column});
            if (screenLayout[row].charAt(column + heading) == ' ') {
                column += heading;
                continue;
            }
            heading = -heading;
            if (row + 1 == screenLayout.length || screenLayout[row + 1].charAt(column) == ' ') {
                row++;
            }
        }
        int tail = timeUnits % route.size();
        for (int[] square : route.subList(tail, Math.min(tail + 10, route.size()))) {
            char[] chars = screenLayout[square[0]].toCharArray();
            chars[square[1]] = 'x';
            screenLayout[square[0]] = new String(chars);
        }
        return screenLayout;
    }
}
// END
