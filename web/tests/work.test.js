// Long work, without a race against the clock: a call to a worker is held until the test lets it go.

import { field, holdNextCall, press, reads, visit } from "./browser.js";

visit("long work says so, and can be cancelled", { hash: "#check" }, async (page) => {
  await press(page, "Try a sample");
  await page.locator(".pairs").waitFor();
  await page.locator(".suspects .rows").waitFor();
  await holdNextCall(page);
  await field(page, "Glyphs").selectOption("print");
  await reads(page, ".status", "Working… Cancel");
  await press(page, "Cancel");
  await reads(page, ".report h2", "No verdict on misreads");
  await reads(page, ".note", "Cancelled, so there is no result.Try again");
  await press(page, "Try again");
  await reads(page, ".suspects h3", "86 is probably 98 likely");
});

visit("a late answer never replaces a newer one", {}, async (page) => {
  await reads(page, ".verdict", "Turned, 0159 reads 6510: one card shows both.");
  await holdNextCall(page);
  await field(page, "Labels").fill("1..5");
  await reads(page, ".status", "Working… Cancel");
  await field(page, "Labels").fill("00..99");
  await reads(page, ".answer", "79 cards show all 100 labels");
  await page.evaluate(() => letGo());
  await field(page, "Type a label").fill("68");
  await reads(page, ".verdict", "Turned, 68 reads 89: one card shows both.");
  await reads(page, ".answer", "79 cards show all 100 labels");
});

visit("a job that throws gets a message, and a new worker", { hash: "#check" }, async (page) => {
  // No file is known to cause a panic, but a request that is no request throws in the same place.
  await page.evaluate(() => {
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (call) {
      Worker.prototype.postMessage = post;
      post.call(this, { ...call, settings: "{" });
    };
  });
  await press(page, "Try a sample");
  await reads(
    page,
    ".note",
    "That could not be finished. If a file was being read, it is damaged or too large: save it again as .xlsx or CSV.",
  );
  await press(page, "Try a sample");
  await reads(page, ".suspects h3", "86 is probably 98 likely");
});
