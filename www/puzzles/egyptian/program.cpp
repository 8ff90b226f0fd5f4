// Egyptian fractions (UVa 12558) by IDA*.
#include <algorithm>
#include <cstdio>
#include <set>
using namespace std;

// Remainders outgrow 64 bits.
typedef __int128 big;
set<big> ban;
big v[64], ans[64];
int maxd;

big gcd(big a, big b) { return b ? gcd(b, a % b) : a; }
// From the largest denominator down, the smaller wins.
bool better() {
  for (int d = maxd; d >= 0; d--)
    if (v[d] != ans[d]) return !ans[d] || v[d] < ans[d];
  return false;
}

// Writes a/b as terms d to maxd, with denominators of at least lo.
void dfs(int d, big lo, big a, big b) { //@ call
  big k = gcd(a, b); a /= k; b /= k; //@
  if (d == maxd) { //@
    if (a > 1 || b < lo || ban.count(b)) return; //@ noLastTerm
    v[d] = b; //@
    if (better()) copy(v, v + d + 1, ans); //@ goal
    return; //@
  } //@
  for (big i = max(lo, b / a + 1); ; i++) { //@ first
    if (ban.count(i)) continue; //@
    if (b * (maxd + 1 - d) <= a * i) break; //@ cutoff
    v[d] = i; //@
    dfs(d + 1, i + 1, a * i - b, b * i); //@ expand
  } //@
} //@
void solve(big a, big b) { //@
  for (maxd = 0; !ans[0]; maxd++) dfs(0, 1, a, b); //@ round
} //@

int main() {
  int cases, a, b, k, x;
  if (scanf("%d", &cases) != 1) return 1;
  for (int t = 1; t <= cases && scanf("%d %d %d", &a, &b, &k) == 3; t++) {
    ban.clear();
    while (k-- && scanf("%d", &x) == 1) ban.insert(x);
    fill(ans, ans + 64, 0);
    solve(a, b);
    printf("Case %d: %d/%d=", t, a, b);
    for (int d = 0; ans[d]; d++) printf("%s1/%lld", d ? "+" : "", (long long)ans[d]);
    puts("");
  }
}
