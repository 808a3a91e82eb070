// IP addresses and CIDRs, read as leniently as the API server read them before 1.36.
import { isIPv6 } from 'node:net';

export type AddressFault = 'leading-zero' | 'ipv4-mapped' | 'host-bits';

export interface Address {
  isCIDR: boolean;
  /** What strict validation refuses in it. */
  faults: AddressFault[];
  /** What Kubernetes takes it to mean, in a form that strict validation accepts. */
  meaning: string;
}

interface Bits {
  value: bigint;
  width: 32 | 128;
  hasLeadingZero: boolean;
}

const OCTET = '(25[0-5]|2[0-4]\\d|1\\d\\d|[1-9]?\\d)';
const PLAIN_IPV4 = new RegExp(`^(${OCTET}\\.){3}${OCTET}$`);
const LEADING_ZERO = /^0\d/;

/** Undefined for text that no release accepts. */
export function readAddress(text: string): Address | undefined {
  const [ip = '', length, ...rest] = text.split('/');
  const bits = ip.includes(':') ? readIPv6(ip) : readIPv4(ip);
  if (!bits || rest.length > 0) return undefined;
  if (length !== undefined && !(/^\d+$/.test(length) && Number(length) <= bits.width)) {
    return undefined;
  }

  const hostBits = BigInt(bits.width - Number(length ?? bits.width));
  const network = (bits.value >> hostBits) << hostBits;
  const faults: AddressFault[] = [];
  if (bits.hasLeadingZero || LEADING_ZERO.test(length ?? '')) faults.push('leading-zero');
  if (isMapped(bits.value)) faults.push('ipv4-mapped');
  if (network !== bits.value) faults.push('host-bits');

  const width = isMapped(network) ? 32 : bits.width;
  const suffix = length === undefined ? '' : `/${width - Number(hostBits)}`;
  const meaning = (width === 32 ? printIPv4(network) : printIPv6(network)) + suffix;
  return { isCIDR: length !== undefined, faults, meaning };
}

export function isIP(text: string): boolean {
  if (PLAIN_IPV4.test(text)) return true;
  const address = readAddress(text);
  return address?.isCIDR === false && address.faults.length === 0;
}

/** As in Kubernetes' CEL library, where bits may be set beyond the prefix. */
export function isCIDR(text: string): boolean {
  const address = readAddress(text);
  return address?.isCIDR === true && address.faults.every((fault) => fault === 'host-bits');
}

function isMapped(value: bigint): boolean {
  return value >> 32n === 0xffffn;
}

function readIPv4(text: string): Bits | undefined {
  const octets = text.split('.');
  const isOctet = (octet: string): boolean => /^\d+$/.test(octet) && Number(octet) <= 255;
  if (octets.length !== 4 || !octets.every(isOctet)) return undefined;
  return {
    value: octets.reduce((value, octet) => (value << 8n) + BigInt(Number(octet)), 0n),
    width: 32,
    hasLeadingZero: octets.some((octet) => LEADING_ZERO.test(octet)),
  };
}

function readIPv6(text: string): Bits | undefined {
  const tailAt = text.lastIndexOf(':') + 1;
  const tail = readIPv4(text.slice(tailAt));
  const written = tail ? `${text.slice(0, tailAt)}0:0` : text;
  const trimmed = written.replace(/(?<=^|:)0+(?=[\da-f]{4}(:|$))/gi, '');
  if (!/^[\da-f:]+$/i.test(trimmed) || !isIPv6(trimmed)) return undefined;

  const [before = [], after = []] = trimmed.split('::').map((half) => half.match(/\w+/g) ?? []);
  const zeros = Array<string>(8 - before.length - after.length).fill('0');
  const digits = [...before, ...zeros, ...after].map((group) => group.padStart(4, '0')).join('');
  return {
    value: BigInt(`0x${digits}`) + (tail?.value ?? 0n),
    width: 128,
    hasLeadingZero: trimmed !== written || tail?.hasLeadingZero === true,
  };
}

function printIPv4(value: bigint): string {
  return [24n, 16n, 8n, 0n].map((shift) => (value >> shift) & 0xffn).join('.');
}

function printIPv6(value: bigint): string {
  const groups = value.toString(16).padStart(32, '0').match(/..../g) ?? [];
  // A URL prints its host in the canonical, compressed form.
  return new URL(`http://[${groups.join(':')}]`).hostname.slice(1, -1);
}
