// The cheapest way through a graph, by IDA*. Nodes are numbered from 1.
// Input: n and m; n values of h; m edges "from to cost", each one way, in the
// order to try them; the start; the goals. Output: the cost, then the path.
#include <algorithm>
#include <cstdio>
#include <vector>
using namespace std;

const double INF = 1e18, EPS = 1e-6;
struct Edge { int to; double cost; };
vector<Edge> adj[1001];
vector<int> path;
double h[1001], maxd, nxt, ans;
bool goal[1001];
int s;

bool on_path(int u) { return count(path.begin(), path.end(), u); }

bool dfs(int u, double d) { //@
  double f = d + h[u]; //@
  if (f > maxd + EPS) //@ cutoff
    return nxt = min(nxt, f), false; //@ cutoff
  path.push_back(u); //@
  if (goal[u]) return ans = d, true; //@ goal
  for (Edge e : adj[u]) //@ expand
    if (!on_path(e.to) && dfs(e.to, d + e.cost)) //@
      return true; //@
  return path.pop_back(), false; //@
} //@
bool solve() { //@
  for (maxd = h[s]; maxd < INF; maxd = nxt) //@ round
    if (nxt = INF, dfs(s, 0)) return true; //@
  return false; //@
} //@

int main() {
  int n, m, u;
  if (scanf("%d %d", &n, &m) != 2) return 1;
  for (u = 1; u <= n; u++)
    if (scanf("%lf", h + u) != 1) return 1;
  for (Edge e; m-- && scanf("%d %d %lf", &u, &e.to, &e.cost) == 3; ) adj[u].push_back(e);
  if (scanf("%d", &s) != 1) return 1;
  while (scanf("%d", &u) == 1) goal[u] = true;
  if (!solve()) return puts("No path"), 0;
  printf("%.2f\n%d", ans, s);
  for (size_t i = 1; i < path.size(); i++) printf(" %d", path[i]);
  puts("");
}
