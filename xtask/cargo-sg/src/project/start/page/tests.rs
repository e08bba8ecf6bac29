use super::*;
use crate::project::workspace::Workspace;

fn id(url: &str, title: &str) -> String {
    url.parse::<Page>().unwrap().id(title).to_string()
}

#[test]
fn the_solved_problems_have_the_ids_and_judges_of_their_pages() {
    let workspace = Workspace::find().unwrap();
    let mut checked = 0;
    for problem in workspace.problems() {
        let about = problem.metadata().unwrap();
        // Anyone may add a problem under an id of their own choice.
        let Ok(page) = about.url.parse::<Page>() else { continue };
        let named_alike = page.id("").as_str() == problem.id() && page.judge() == about.judge;
        checked += usize::from(named_alike);
    }
    // All of the first 45 but ZOJ's two, whose URL is that of the whole archive.
    assert!(checked >= 43, "{checked}");
}

#[test]
fn every_form_of_a_judge_s_url_gives_its_own_name() {
    let forms = "
        codeforces-1194d      https://codeforces.com/contest/1194/problem/D?locale=ru#note
        codeforces-1194d      https://m1.codeforces.com/contest/1194/problem/d/
        codeforces-1194d      https://codeforc.es/problemset/problem/1194/D
        codeforces-1527b2     https://mirror.codeforces.com/problemset/problem/1527/B2
        codeforces-921-01     https://codeforces.com/contest/921/problem/01
        codeforces-102058f    https://codeforces.com/gym/102058/problem/F
        codeforces-102058f    https://codeforces.com/problemset/gymProblem/102058/F
        codeforces-219158a    https://codeforces.com/group/MWSDmqGsZm/contest/219158/problem/A
        codeforces-273169a    https://codeforces.com/edu/course/2/lesson/4/1/practice/contest/273169/problem/A
        codeforces-99999-153  https://codeforces.com/problemsets/acmsguru/problem/99999/153
        aoj-1377              https://onlinejudge.u-aizu.ac.jp/problems/1377
        aoj-1377              http://judge.u-aizu.ac.jp/onlinejudge/description.jsp?id=1377&lang=jp
        aoj-0139              https://onlinejudge.u-aizu.ac.jp/challenges/search/volumes/0139
        aoj-1377              https://onlinejudge.u-aizu.ac.jp/challenges/sources/ICPC/Regional/1377?year=2016
        aoj-dsl-1-a           https://onlinejudge.u-aizu.ac.jp/courses/library/3/DSL/1/DSL_1_A
        atcoder-abc206-f      https://atcoder.jp/contests/abc206/tasks/abc206_f?lang=en
        atcoder-arc064-b      https://atcoder.jp/contests/abc048/tasks/arc064_b
        atcoder-agc017-d      https://agc017.contest.atcoder.jp/tasks/agc017_d
        cses-1730             https://cses.fi/problemset/task/1730/
        cses-314-a            https://cses.fi/314/task/A
        hdu-1846              http://acm.hdu.edu.cn/showproblem.php?pid=1846#top
        hdu-879-1001          https://acm.hdu.edu.cn/contests/contest_showproblem.php?pid=1001&cid=879
        hdu-1150-1001         https://acm.hdu.edu.cn/contest/problem?cid=1150&pid=1001
        poj-2425              http://poj.org/problem?lang=default&id=2425
        zoj-2083              http://acm.zju.edu.cn/onlinejudge/showProblem.do?problemCode=2083
        zoj-91827365582       https://zoj.pintia.cn/problem-sets/91827364500/problems/91827365582
        zoj-91827365582       https://pintia.cn/problem-sets/91827364500/exam/problems/type/7?problemSetProblemId=91827365582
        kattis-bachetsgame    https://open.kattis.com/contests/abc123/problems/bachetsgame?tab=metadata
        kattis-itu-nim        https://itu.kattis.com/courses/A/B/assignments/c/problems/itu.nim
        luogu-p2252           https://www.luogu.com.cn/problem/P2252?contestId=7
        luogu-p2252           https://www.luogu.org/problemnew/show/P2252
        luogu-at-agc017-d     https://www.luogu.com/problem/AT_agc017_d
        zoj-3084              https://vjudge.net/problem/ZOJ-3084
        hdu-1846              https://cn.vjudge.net/problem/HDU-1846#author=0
        codeforces-15c        https://vjudge.net/problem/CodeForces-15C/origin
        codeforces-102058f    https://vjudge.net/problem/Gym-102058F
        atcoder-abc206-f      https://vjudge.net/problem/AtCoder-abc206_f
        aoj-dsl-1-a           https://vjudge.net/problem/Aizu-DSL_1_A
        luogu-p2252           https://vjudge.net/problem/洛谷-P2252
        luogu-p2252           https://vjudge.net/problem/%e6%b4%9b%e8%b0%b7-P2252
        spoj-mmmgame          https://vjudge.net/problem/SPOJ-MMMGAME
        yosupo-nim-product-64 https://judge.yosupo.jp/problem/nim_product_64";
    for (expected, url) in forms.split_whitespace().tuples() {
        assert_eq!(id(url, "A. Game"), expected);
    }
}

#[test]
fn a_url_is_taken_as_people_paste_it() {
    for url in [
        " https://cses.fi/problemset/task/1730\r\n",
        "HTTPS://WWW.CSES.FI./problemset/task/1730",
        "https://me@cses.fi:443//problemset/task/1730?q=a b&r=<\"石\">#`x` y#z",
    ] {
        assert_eq!(id(url, ""), "cses-1730", "{url}");
    }
    let page: Page = "http://10.0.0.1/a b#石\n\u{202E}.".parse().unwrap();
    assert_eq!(page.url(), "http://10.0.0.1/a%20b#%E7%9F%B3%0A%E2%80%AE.");
    assert_eq!(page.judge(), "judge");
    for bad in ["", "cses.fi", "cses.fi/1", "/a", "ftp://cses.fi/", "http://", "http://:80/"] {
        assert!(bad.parse::<Page>().is_err(), "{bad}");
    }
}

#[test]
fn zoj_s_number_may_stand_in_the_title_alone() {
    let url = "https://pintia.cn/problem-sets/91827364500/exam/problems/91827365582";
    for title in ["2083 Win the Game", "ZOJ 2083 - Win the Game", "ZOJ2083: Win the Game"] {
        assert_eq!(id(url, title), "zoj-2083");
    }
    assert_eq!(id(url, "24 Points"), "zoj-91827365582");
}

#[test]
fn any_other_page_gets_a_readable_id_of_its_own() {
    let long = format!("https://open.kattis.com/problems/{}", "a".repeat(100));
    let pages = [
        ("spoj-mmmgame-", "https://www.spoj.com/problems/MMMGAME/", "Game"),
        ("spoj-mmmgame-", "https://www.spoj.com/problems/mmmgame/", "Game"),
        ("timus-problem-1-1023-", "https://acm.timus.ru/problem.aspx?space=1&num=1023", "Game"),
        ("vjudge-5-", "https://vjudge.net/contest/5#problem/A", "Game"),
        ("vjudge-5-", "https://vjudge.net/contest/5#problem/B", "Game"),
        ("vjudge-", "https://vjudge.net/problem/计蒜客-T1", "Game"),
        ("judge-51nod-", "https://vjudge.net/problem/51Nod-1069", "Game"),
        ("judge-51nod-1069-", "https://www.51nod.com/1069", "Game"),
        ("judge-", "http://[::1]/", "甲"),
        ("judge-", "http://[::1]/", "乙"),
        ("pintia-7-", "https://pintia.cn/problem-sets/1/problems/7", "2083 Game"),
        ("poj-problem-", "http://poj.org/problem?id=../..", "Game"),
        ("aoj-room-", "https://onlinejudge.u-aizu.ac.jp/services/room.html#Cup/problems/A", "Game"),
        ("kattis-aaaa", &long, "Game"),
    ];
    for (start, url, title) in pages {
        assert!(id(url, title).starts_with(start), "{}", id(url, title));
    }
    assert!(pages.iter().map(|(_, url, title)| id(url, title)).all_unique());
}

#[test]
fn the_digest_is_fnv_1a() {
    assert_eq!(["", "a", "foobar"].map(fnv_1a), [0x811C_9DC5, 0xE40C_292C, 0xBF9C_F968]);
}
