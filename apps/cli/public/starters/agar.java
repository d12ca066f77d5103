// An Agar bot: it flees from larger cells, and otherwise goes for the nearest food.
// To do better, hunt, split and keep off the spikes. docs/reference/bot-messages.md describes the messages.
import java.util.*;
import java.util.regex.Pattern;

class AgarBot {
    /** Board units to keep from the rim of a larger cell. */
    static final double SAFE_GAP = 20;

    public static void main(String[] args) {
        for (Scanner in = new Scanner(System.in, "UTF-8"); in.hasNextLine(); ) {
            Json message = Json.parse(in.nextLine());
            // Standard output is for answers alone. For notes, use System.err.
            if (message.get("type").text.equals("turn")) System.out.println(act(message.get("view")));
        }
    }

    static String act(Json view) {
        Json player = view.get("player"), camera = view.get("camera");
        List<Json> cells = view.get("cells").items;
        Json me = cells.stream().filter(cell -> cell.whole("owner") == player.whole("id"))
            .max(Comparator.comparingDouble(AgarBot::radius)).get();
        Comparator<Json> nearest = Comparator.comparingDouble(thing -> gap(me, thing));

        Json threat = cells.stream()
            .filter(cell -> cell.whole("team") != player.whole("team") && radius(cell) > radius(me))
            .min(nearest).orElse(null);
        if (threat != null && gap(me, threat) < SAFE_GAP) return point(threat, me.number("x"), me.number("y"));

        // A large cell does not fit into the corners.
        double middle = view.number("boardSize") / 2, reach = middle - radius(me) / 2;
        Json goal = view.get("food").items.stream()
            .filter(bit -> Math.abs(bit.number("x") - middle) < reach && Math.abs(bit.number("y") - middle) < reach)
            .min(nearest).orElse(null);
        // An action points from the camera's centre.
        return goal == null ? point(camera, middle, middle) : point(camera, goal.number("x"), goal.number("y"));
    }

    /** An action. It may add "split": true or "throw": true. */
    static String point(Json from, double x, double y) {
        return "{\"dx\": " + (x - from.number("x")) + ", \"dy\": " + (y - from.number("y")) + "}";
    }

    static double radius(Json thing) {
        return Math.sqrt(thing.number("size") / Math.PI);
    }

    static double gap(Json me, Json thing) {
        return Math.hypot(thing.number("x") - me.number("x"), thing.number("y") - me.number("y")) - radius(thing);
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
