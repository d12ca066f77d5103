// A coach for the Game of the Rope: it sends the weakest three who are sure to win, and else rests the best.
// To do better, look at the mark and the trials that are left. docs/reference/bot-messages.md describes the messages.
import java.util.*;
import java.util.regex.Pattern;

class RopeBot {
    public static void main(String[] args) {
        for (Scanner in = new Scanner(System.in, "UTF-8"); in.hasNextLine(); ) {
            Json message = Json.parse(in.nextLine());
            // Standard output is for answers alone. For notes, use System.err.
            if (message.get("type").text.equals("turn")) System.out.println(pick(message.get("view")));
        }
    }

    static String pick(Json view) {
        List<List<Json>> trios = listTrios(view.get("team").items), theirs = listTrios(view.get("opponents").items);
        int toBeat = pull(theirs.get(theirs.size() - 1));
        List<Json> best = trios.stream().filter(trio -> pull(trio) > toBeat).findFirst().orElse(trios.get(0));
        return best.get(0).whole("number") + " " + best.get(1).whole("number") + " " + best.get(2).whole("number");
    }

    /** Every three of a team, the weakest first. */
    static List<List<Json>> listTrios(List<Json> team) {
        List<List<Json>> trios = new ArrayList<>();
        for (int a = 0; a < team.size(); a++)
            for (int b = a + 1; b < team.size(); b++)
                for (int c = b + 1; c < team.size(); c++) trios.add(List.of(team.get(a), team.get(b), team.get(c)));
        trios.sort(Comparator.comparingInt(RopeBot::pull));
        return trios;
    }

    static int pull(List<Json> trio) {
        return trio.stream().mapToInt(member -> member.whole("strength")).sum();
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
