// What users have kept: links, files and browser storage as a release of the page wrote them. Every
// later release must open these whole, so add samples, and never change one.

export const CODE = "os1.o10s2w9-g12b6s4b10-g9w11dw3o8-w8o3g4s5-b5g6s11.ha3g1o10a26s42a49a51b38w16";
export const LINK = `#player=C&criterion=resources&colors=green.red.black.orange.blue.brown&spare=23.47&board=${CODE}.v28-31-12-44-14-45.p3`;
export const SEAT_KEPT = `#criterion=best&seat=D&board=${CODE}.p2`;
export const PRACTICE = `#player=B&criterion=best&practice=1&board=${CODE}.v28.p4`;
export const ENTRY = `#criterion=best&entry=new.hexes.w5-d-b10-s-g-o-x-x-x-x-x-x-x-x-x-x-x-x-x.a3-g1-x10&board=${CODE}.p4`;
export const CORRECTION = `#criterion=best&entry=fix.harbors.o10-s2-w9-g12-b6-s4-b10-g9-w11-d-w3-o8-w8-o3-g4-s5-b5-g6-s11.o0&board=${CODE}.v28.p4`;
export const ROADS = `#criterion=best&spare=23.47&spareRoads=x.43&board=${CODE}.v28-31-12-44-14-45.r33-x-7.tp15fd9.p3`;
export const IMPLIED = `#criterion=best&entry=new.hexes.o10-s2-w9-g12-b6-s4-b10-g9-w11-d-w3-o8-w8-o3-g4-s5-b5-g6-x.&board=${CODE}.p4`;
export const RECENT = `[{"position":"${ENTRY}","time":1767268800000},{"position":"${LINK}","time":1767182400000}]`;
export const FRAME = `embed.html#mode=puzzle&lang=cs&theme=dark&criterion=best&board=${CODE}.v28.p4`;
export const STORAGE = {
  "osadnici.position": LINK,
  "osadnici.lang": "cs",
  "osadnici.theme": "dark",
};
export const FILE = `{"hexes":[{"resource":"ore","number":10},{"resource":"sheep","number":2},
{"resource":"wood","number":9},{"resource":"wheat","number":12},{"resource":"brick","number":6},
{"resource":"sheep","number":4},{"resource":"brick","number":10},{"resource":"wheat","number":9},
{"resource":"wood","number":11},{"resource":"desert"},{"resource":"wood","number":3},
{"resource":"ore","number":8},{"resource":"wood","number":8},{"resource":"ore","number":3},
{"resource":"wheat","number":4},{"resource":"sheep","number":5},{"resource":"brick","number":5},
{"resource":"wheat","number":6},{"resource":"sheep","number":11}],
"harbors":[{"kind":"wheat","corners":[1,5]}],"villages":[28,31],"players":3}`;

export const TABLE_FILE = `${FILE.slice(0, -1)},"roads":[33],"rules":{"points":12},"player":"C",
"criterion":"resources","colors":["green","red","black","orange","blue","brown"]}`;

export const RECORD = `{"picks":[
{"position":"os1.o10s2w9-g12b6s4b10-g9w11dw3o8-w8o3g4s5-b5g6s11.v28.p4","grade":"best","faults":[]},
{"position":"os1.o10s2w9-g12b6s4b10-g9w11dw3o8-w8o3g4s5-b5g6s11.v31.p4","grade":"good","faults":["production"]},
{"position":"os1.o10s2w9-g12b6s4b10-g9w11dw3o8-w8o3g4s5-b5g6s11.v12.p4","grade":"mistake","faults":["mix","road"]},
{"position":"os1.o10s2w9-g12b6s4b10-g9w11dw3o8-w8o3g4s5-b5g6s11.v44.p4","grade":"doubtful","faults":["mix"]}]}`;

export const ANSWERS = `{"2027-02-25":{"corner":12,"grade":"best"},"2027-02-26":{"corner":null,"grade":null},
"2027-02-27":{"corner":31,"grade":"good"},"2027-02-28":{"corner":44,"grade":"mistake"}}`;

export const DATED_DAILY = `#criterion=best&daily=2027-02-27&board=${CODE}.v28-12-44-14.p4`;
export const DRAWN_PRACTICE = `#player=B&criterion=best&practice=any&board=${CODE}.v28.p4`;
export const SOME_COLORS = `#player=B&criterion=best&colors=red.white.blue.orange.green.brown&known=B&board=${CODE}.p4`;
export const PLACED_ANSWER = `{"2027-02-27":{"corner":31,"grade":"good","position":"${CODE}.v28-12-44-14.p4"}}`;

/** A board from a picture, half checked. The picture itself is never kept. */
export const CHECKING = `#criterion=best&entry=new.hexes.o10-s2-w9-g12-b6-s4-b10-g9-w11-d-w3-o8-w8-o3-g4-s5-b5-g6-s11.a3-g1-o10-a26-s42-a49-a51-b38-w16&picture=read.accepted.pieces.number0.harbor7.piece28.white12-7.orange28-33.white31-x-city&board=${CODE}.p4`;
