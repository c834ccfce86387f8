// The page's address, with the # that a messenger has turned into %23 put back.
const lesenkaMended = location.href.replace(/^([^#]*?)%(?:25)*23(challenge|replay|table)(?:=|%(?:25)*3d)/i, "$1#$2=");
