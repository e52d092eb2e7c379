# TOP
class LineCol:
    def getWinningMove(self, state, player):
        # CALL
        return self.search(state, player)

    def search(self, state, player):
        for cell in range(len(state)):
            if state[cell] == 0 and player not in state[max(cell - 1, 0):cell + 2]:
                state[cell] = player
                reply = self.search(state, 3 - player)
                state[cell] = 0
                if reply < 0:
                    return cell
        return -1
# END
