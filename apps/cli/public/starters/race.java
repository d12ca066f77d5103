// A Racetrack bot: it takes the move after which, by braking, it would stop nearest to the finish.
// To do better, look further ahead, or plan a whole route. docs/reference/bot-messages.md describes the messages.
import java.util.*;
import java.util.regex.Pattern;

class RaceBot {
    static final String[] MOVES = {"UP_LEFT", "UP", "UP_RIGHT", "LEFT", "NONE", "RIGHT", "DOWN_LEFT", "DOWN", "DOWN_RIGHT"};
    /** The cells of the finish line, and the ways that they point. */
    static final Map<Character, int[]> ARROWS =
        Map.of('>', new int[] {1, 0}, '<', new int[] {-1, 0}, 'v', new int[] {0, 1}, '^', new int[] {0, -1});
    /** More than any distance. */
    static final int LAP = 1_000_000;
    static String[] track;
    static final Map<List<Integer>, Integer> distance = new HashMap<>();

    public static void main(String[] args) {
        for (Scanner in = new Scanner(System.in, "UTF-8"); in.hasNextLine(); ) {
            Json message = Json.parse(in.nextLine()), view = message.get("view");
            if (message.get("type").text.equals("start")) measure(message.get("track").items);
            if (!message.get("type").text.equals("turn")) continue;
            int best = 0;
            for (int move = 1; move < MOVES.length; move++) if (cost(view, move) < cost(view, best)) best = move;
            // Standard output is for answers alone. For notes, use System.err.
            System.out.println(MOVES[best]);
        }
    }

    static char cell(int x, int y) {
        return y < 0 || y >= track.length || x < 0 || x >= track[y].length() ? '#' : track[y].charAt(x);
    }

    /** Finds each cell's distance to the finish, by walking the lap backwards from the line. */
    static void measure(List<Json> rows) {
        track = rows.stream().map(row -> row.text.replaceAll("[^#><v^]", " ")).toArray(String[]::new);
        Queue<int[]> queue = new ArrayDeque<>();
        for (int y = 0; y < track.length; y++)
            for (int x = 0; x < track[y].length(); x++) {
                int[] arrow = ARROWS.get(cell(x, y));
                if (arrow != null) queue.add(new int[] {x - arrow[0], y - arrow[1], 1});
            }
        for (int[] at; (at = queue.poll()) != null; ) {
            if (cell(at[0], at[1]) != ' ' || distance.putIfAbsent(List.of(at[0], at[1]), at[2]) != null) continue;
            for (int way = 0; way < 9; way++) queue.add(new int[] {at[0] + way % 3 - 1, at[1] + way / 3 - 1, at[2] + 1});
        }
    }

    /** Makes the move in thought, and then brakes. Less is better. */
    static int cost(Json view, int move) {
        Json you = view.get("you");
        Set<List<Integer>> others = new HashSet<>();
        for (Json car : view.get("cars").items) others.add(List.of(car.whole("x"), car.whole("y")));
        int x = you.whole("x"), y = you.whole("y"), crossings = you.whole("crossings");
        others.remove(List.of(x, y));
        int vx = you.whole("vx") + move % 3 - 1, vy = you.whole("vy") + move / 3 - 1;
        for (int turns = 0; vx != 0 || vy != 0; turns++, vx -= Integer.signum(vx), vy -= Integer.signum(vy)) {
            int length = Math.max(Math.abs(vx), Math.abs(vy));
            for (int step = 1; step <= length; step++) { // the cells on the way
                int dx = along(vx, step, length) - along(vx, step - 1, length);
                int dy = along(vy, step, length) - along(vy, step - 1, length);
                int[] from = ARROWS.get(cell(x, y)), to = ARROWS.get(cell(x + dx, y + dy));
                x += dx;
                y += dy;
                if (cell(x, y) == '#' || others.contains(List.of(x, y))) return 9 * LAP - turns;
                if (from == null && to != null && dx * to[0] + dy * to[1] > 0) crossings++;
                if (from != null && to == null && dx * from[0] + dy * from[1] < 0) crossings--;
                if (crossings == 1) return turns - LAP;
            }
        }
        return distance.getOrDefault(List.of(x, y), LAP) - crossings * LAP;
    }

    static int along(int velocity, int step, int length) {
        return Integer.signum(velocity) * ((step * Math.abs(velocity) + (length - 1) / 2) / length);
    }
}

/** Just enough JSON, so that there is nothing to install. You need not change it. */
class Json {
    static final Pattern TOKEN = Pattern.compile("\"(?:[^\"\\\\]++|\\\\.)*+\"|[-+.\\w]+|[\\[\\]{}]");
    final Map<String, Json> fields = new HashMap<>();
    final List<Json> items = new ArrayList<>();
    final String text;
    final boolean isEnd;

    static Json parse(String line) {
        return new Json(TOKEN.matcher(line).results().map(token -> token.group()).iterator());
    }

    Json(Iterator<String> tokens) {
        String token = tokens.next();
        text = token.startsWith("\"") ? token.substring(1, token.length() - 1).replaceAll("\\\\(.)", "$1") : token;
        isEnd = token.equals("]") || token.equals("}");
        if (!token.equals("[") && !token.equals("{")) return;
        for (Json next = new Json(tokens); !next.isEnd; next = new Json(tokens)) {
            if (token.equals("[")) items.add(next);
            else fields.put(next.text, new Json(tokens));
        }
    }

    Json get(String name) { return fields.get(name); }
    double number(String name) { return Double.parseDouble(get(name).text); }
    int whole(String name) { return (int) number(name); }
}
