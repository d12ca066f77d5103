import ipaddr from "ipaddr.js";

/** What counts as one address. An IPv6 subscriber has a whole /64, and an IPv4 address has IPv6 spellings. */
export function findNetwork(address = "unknown"): string {
  const [bare] = address.split("%");
  if (!ipaddr.isValid(bare)) return address;
  const ip = ipaddr.process(bare);
  if (!(ip instanceof ipaddr.IPv6) || ["loopback", "rfc6052"].includes(ip.range())) return ip.toString();
  return `${ipaddr.IPv6.networkAddressFromCIDR(`${ip}/64`)}/64`;
}
