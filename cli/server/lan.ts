import { BlockList } from "node:net";
import type { NetworkInterfaceInfo } from "node:os";

/** What VPNs, containers and virtual machines call their interfaces, on Linux, macOS and Windows. */
const VIRTUAL_NAME =
  /^(docker|br-|bridge\d{3}|veth|virbr|lx[cd]br|cni|podman|vmnet|vbox|u?tun|tap|wg|ppp|zt|feth)|vpn|virtual|vmware|tailscale|zerotier|wireguard|hamachi|lynx/i;

const PRIVATE = new BlockList();
PRIVATE.addSubnet("10.0.0.0", 8);
PRIVATE.addSubnet("172.16.0.0", 12);
PRIVATE.addSubnet("192.168.0.0", 16);

interface Candidate extends Pick<NetworkInterfaceInfo, "address" | "mac" | "netmask"> {
  name: string;
}

/** Signs that no other device can reach an address, each with its weight. */
const DOUBTS: [number, (candidate: Candidate) => boolean][] = [
  [4, ({ name }) => VIRTUAL_NAME.test(name)],
  // A tunnel has no hardware address, or a network of one.
  [4, ({ mac, netmask }) => mac === "00:00:00:00:00:00" || netmask === "255.255.255.255"],
  // A computer gives itself such an address when no router answers.
  [3, ({ address }) => address.startsWith("169.254.")],
  // On a real network the first address is the router's, and on a virtual one it is the host's.
  [2, ({ address }) => address.endsWith(".1")],
  [1, ({ address }) => !PRIVATE.check(address)],
];

/**
 * This computer's addresses. The first is the one that a phone nearby is likeliest to reach.
 * The default route would not tell, because a VPN takes it over.
 */
export function lanAddresses(interfaces: NodeJS.Dict<NetworkInterfaceInfo[]>): string[] {
  const doubt = (candidate: Candidate): number =>
    DOUBTS.reduce((sum, [weight, applies]) => sum + (applies(candidate) ? weight : 0), 0);
  return Object.entries(interfaces)
    .flatMap(([name, infos = []]) => infos.map((info) => ({ ...info, name })))
    .filter(({ family, internal }) => family === "IPv4" && !internal)
    .sort((a, b) => doubt(a) - doubt(b))
    .map(({ address }) => address);
}
