// The packed tarball in somebody else's project. The tests share one process, so it is packed once.
import "./installed/node.mjs";
import "./installed/browser.mjs";
import "./installed/react.mjs";
