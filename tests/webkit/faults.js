// WebKit's driver has no console log, so the page keeps its own faults, where they outlast a reload.
{
  const note = (fault) => sessionStorage.setItem("faults", `${sessionStorage.getItem("faults") ?? ""}${fault}\n`);
  const thrown = ({ message, filename, lineno, target }) =>
    note(message ? `${message} (${filename}:${lineno})` : `${target.src ?? target.href} did not load`);
  addEventListener("error", thrown, true);
  addEventListener("unhandledrejection", ({ reason }) => note(`${reason} ${reason?.stack ?? ""}`));
  addEventListener("securitypolicyviolation", (event) => note(`${event.violatedDirective}: ${event.blockedURI}`));
  console.error = (...parts) => note(parts.join(" "));
}
