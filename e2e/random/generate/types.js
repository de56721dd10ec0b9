export const scalarTypes = ['char', 'uchar', 'short', 'ushort', 'int', 'uint', 'long', 'ulong'];

export const vectorTypes = [
  { type: 'uchar', lanes: 4 },
  { type: 'char', lanes: 16 },
  { type: 'short', lanes: 2 },
  { type: 'ushort', lanes: 8 },
  { type: 'int', lanes: 4 },
  { type: 'uint', lanes: 3 },
  { type: 'long', lanes: 2 },
];

export const bitsOf = (type) => 8 << (scalarTypes.indexOf(type) >> 1);
export const unsignedOf = (type) => type.replace(/^u?/, 'u');
