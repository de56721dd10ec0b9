import { kernport } from 'kernport/plugin';

export default { base: './', plugins: [kernport.vite({ precompile: true })] };
